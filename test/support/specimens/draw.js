import sharp from 'sharp';
import { drawBarcode } from './barcode.js';
import { lettering, textWidth } from './lettering.js';

const WIDTH = 1400;
const HEIGHT = 960;
const MARGIN = 50;
const PORTRAIT = { x: MARGIN, y: 180, width: 340, height: 430 };
const FIELDS = { x: 430, y: 200, width: 920 };

const LABEL_FONTS = ['Sans', 'SansCondensed', 'Serif', 'Sans-Oblique', 'SansCondensed-Bold'];
const VALUE_FONTS = ['Sans', 'Sans-Bold', 'SansCondensed-Bold', 'SansMono', 'Serif', 'Serif-Bold'];

function inventStyle(random) {
  return {
    paper: random.pick(['#e9f3e6', '#f6f1e2', '#e6eef7', '#fbfbfb', '#f5e9ec']),
    label: {
      font: random.pick(LABEL_FONTS),
      size: random.integer(19, 24),
      colour: random.pick(['#1d5c34', '#444444', '#27406e']),
    },
    value: { font: random.pick(VALUE_FONTS), size: random.integer(28, 35) },
    mrzFont: random.pick(['SansMono', 'SansMono-Bold']),
    layout: random.pick(['above', 'above', 'column', 'inline']),
    hasUpperLabels: random.chance(0.4),
    hasUpperValues: random.chance(0.8),
    hasWatermark: random.chance(0.5),
  };
}

function labelsAbove({ names, details }, style) {
  const half = FIELDS.width / 2;
  const draw = ([label, value], row, column, room) => {
    const x = FIELDS.x + column * half;
    const y = FIELDS.y + row * 82;
    return (
      lettering(label, x, y, { ...style.label, room }) +
      lettering(value, x, y + 38, { ...style.value, room })
    );
  };
  return [
    ...names.map((field, row) => draw(field, row, 0, FIELDS.width)),
    ...details.map((field, at) =>
      draw(field, names.length + Math.floor(at / 2), at % 2, half - 40),
    ),
  ];
}

function labelsBeside({ names, details }, style) {
  const fields = [...names, ...details];
  const widths = fields.map(([label]) => textWidth(`${label}:`, style.label) + 20);
  return fields.map(([label, value], row) => {
    const indent = style.layout === 'column' ? Math.max(...widths) : widths[row];
    const y = FIELDS.y + 10 + row * 58;
    return (
      lettering(`${label}:`, FIELDS.x, y, style.label) +
      lettering(value, FIELDS.x + indent, y, { ...style.value, room: FIELDS.width - indent })
    );
  });
}

function drawFields(fields, style) {
  const cased = ([label, value]) => [
    style.hasUpperLabels ? label.toUpperCase() : label,
    style.hasUpperValues ? value.toUpperCase() : value,
  ];
  const draw = style.layout === 'above' ? labelsAbove : labelsBeside;
  return draw({ names: fields.names.map(cased), details: fields.details.map(cased) }, style);
}

function drawMrz(lines, font) {
  const style = { font, size: 58, room: WIDTH - 2 * MARGIN };
  const top = HEIGHT - MARGIN - (lines.length - 1) * 72;
  return lines.map((line, row) => lettering(line, MARGIN, top + row * 72, style));
}

function drawPaper(style) {
  const waves = Array.from({ length: 28 }, (_, row) => {
    return `<path d="M0 ${row * 36}q100 -50 200 0${'t200 0'.repeat(6)}"/>`;
  });
  const mark = { font: 'Sans-Bold', size: 170, colour: '#c02020' };
  const watermark = lettering('SPECIMEN', 0, 0, mark);
  return [
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="${style.paper}"/>`,
    `<g fill="none" stroke="#5a9a78" opacity="0.18">${waves.join('')}</g>`,
    lettering('SPECIMEN', MARGIN + 20, 670, { ...mark, size: 52 }),
    style.hasWatermark
      ? `<g opacity="0.12" transform="translate(300 720) rotate(-24)">${watermark}</g>`
      : '',
  ];
}

async function drawPortrait(image) {
  const { x, y, width, height } = PORTRAIT;
  const frame = `x="${x}" y="${y}" width="${width}" height="${height}"`;
  if (image) {
    const jpeg = await sharp(image).resize(width, height).jpeg({ quality: 95 }).toBuffer();
    return `<image ${frame} href="data:image/jpeg;base64,${jpeg.toString('base64')}"/>`;
  }
  return `<rect ${frame} fill="#cfd4da"/><g fill="#7d8691" transform="translate(${x} ${y})">
    <circle cx="170" cy="160" r="85"/><path d="M30 430a140 160 0 0 1 280 0z"/></g>`;
}

/** The document as a scanner would see it. */
export async function drawDocument({ title, fields, mrz, barcode, portrait }, random) {
  const style = inventStyle(random);
  const heading = { font: 'Sans-Bold', size: 42, colour: '#14532d' };
  const parts = [
    ...drawPaper(style),
    lettering('FEDERAL REPUBLIC OF NIGERIA', 300, 75, heading),
    lettering(title, 300, 128, { ...heading, size: 32 }),
    await drawPortrait(portrait),
    ...(fields ? drawFields(fields, style) : []),
    ...(mrz ? drawMrz(mrz, style.mrzFont) : []),
    barcode ? await drawBarcode(barcode.text, barcode.format, WIDTH - MARGIN, HEIGHT - 40) : '',
  ];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
    ${parts.join('')}</svg>`;
  return sharp(Buffer.from(svg)).removeAlpha();
}
