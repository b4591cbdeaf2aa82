import path from 'node:path';

export default {
  build: {
    // The security policy allows fonts from files only.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
    // It would be a file that both pages share, and one more request on a slow connection.
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: {
        index: path.join(import.meta.dirname, 'index.html'),
        hosted: path.join(import.meta.dirname, 'hosted/index.html'),
      },
    },
  },
};
