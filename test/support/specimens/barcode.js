import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { prepareZXingModule, writeBarcode } from 'zxing-wasm/writer';

// Without its own copy, the library fetches one.
const wasmPath = createRequire(import.meta.url).resolve('zxing-wasm/writer/zxing_writer.wasm');
prepareZXingModule({ overrides: { wasmBinary: readFileSync(wasmPath) } });

const SIZES = { QRCode: [230, 230], PDF417: [640, 150] };

/** SVG for a barcode whose bottom right corner is at the given point. */
export async function drawBarcode(text, format, right, bottom) {
  const { symbol } = await writeBarcode(text, { format });
  const [width, height] = SIZES[format];
  const modules = [...symbol.data].map((shade, index) =>
    shade === 0 ? `M${index % symbol.width} ${Math.floor(index / symbol.width)}h1v1h-1z` : '',
  );
  const scale = `${width / symbol.width} ${height / symbol.height}`;
  return `<g transform="translate(${right - width} ${bottom - height})">
    <rect x="-16" y="-16" width="${width + 32}" height="${height + 32}" fill="white"/>
    <path transform="scale(${scale})" d="${modules.join('')}"/></g>`;
}
