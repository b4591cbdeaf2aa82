import { createRequire } from 'node:module';
import * as fontkit from 'fontkit';

const require = createRequire(import.meta.url);
const fonts = new Map();

function fontNamed(name) {
  if (!fonts.has(name)) {
    fonts.set(name, fontkit.openSync(require.resolve(`dejavu-fonts-ttf/ttf/DejaVu${name}.ttf`)));
  }
  return fonts.get(name);
}

export function textWidth(text, { font, size }) {
  return (fontNamed(font).layout(text).advanceWidth * size) / fontNamed(font).unitsPerEm;
}

/** Text as SVG outlines, so that no system font is involved. It shrinks to fit `room`. */
export function lettering(text, x, y, { font, size, colour = '#15151a', room = Infinity }) {
  const fitted = size * Math.min(1, room / textWidth(text, { font, size }));
  const scale = fitted / fontNamed(font).unitsPerEm;
  let advance = 0;
  const paths = [];
  for (const glyph of fontNamed(font).layout(text).glyphs) {
    paths.push(`<path transform="translate(${advance})" d="${glyph.path.toSVG()}"/>`);
    advance += glyph.advanceWidth;
  }
  const transform = `translate(${x} ${y}) scale(${scale} ${-scale})`;
  return `<g fill="${colour}" transform="${transform}">${paths.join('')}</g>`;
}
