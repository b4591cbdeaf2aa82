export default {
  build: {
    // The security policy allows fonts from files only.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
  },
};
