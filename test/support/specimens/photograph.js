import sharp from 'sharp';

const FRAME = { width: 1700, height: 1300 };
const NOISE = 10;

export function inventDamage(random) {
  return {
    turn: random.integer(0, 3),
    tilt: random.between(-9, 9),
    blur: random.between(0.3, 1.5),
    quality: random.integer(40, 85),
  };
}

/** Maps a point of the frame to the document, which is tilted and leans away from the camera. */
function projection(document, tilt, random) {
  const scale = random.between(0.72, 1);
  const [leanX, leanY] = [random.between(-1, 1) / 9000, random.between(-1, 1) / 9000];
  const [cos, sin] = [Math.cos((tilt * Math.PI) / 180), Math.sin((tilt * Math.PI) / 180)];
  return (column, row) => {
    const x = column - FRAME.width / 2;
    const y = row - FRAME.height / 2;
    const depth = scale * (1 + leanX * x + leanY * y);
    return {
      x: (x * cos + y * sin) / depth + document.width / 2,
      y: (y * cos - x * sin) / depth + document.height / 2,
    };
  };
}

function sample(data, { width, height }, { x, y }, channel) {
  if (x < 0 || y < 0 || x >= width - 1 || y >= height - 1) return undefined;
  const at = (Math.floor(y) * width + Math.floor(x)) * 3 + channel;
  const along = (start) => data[start] + (data[start + 3] - data[start]) * (x - Math.floor(x));
  return along(at) + (along(at + width * 3) - along(at)) * (y - Math.floor(y));
}

/** A JPEG of the document on a table, unevenly lit. `turn` is clockwise, `tilt` in degrees. */
export async function photograph(image, { turn = 0, tilt = 0, blur = 0, quality = 85 }, random) {
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  const project = projection(info, tilt, random);
  const table = [random.integer(40, 200), random.integer(40, 160), random.integer(30, 140)];
  const shade = random.between(0, 0.3);
  const grain = Array.from({ length: 4999 }, () => random.between(-NOISE, NOISE));
  const pixels = new Uint8ClampedArray(FRAME.width * FRAME.height * 3);
  for (let pixel = 0; pixel < FRAME.width * FRAME.height; pixel++) {
    const column = pixel % FRAME.width;
    const point = project(column, Math.floor(pixel / FRAME.width));
    const light = 1 - (shade * column) / FRAME.width;
    for (let channel = 0; channel < 3; channel++) {
      const colour = sample(data, info, point, channel) ?? table[channel];
      pixels[pixel * 3 + channel] = colour * light + grain[pixel % grain.length];
    }
  }
  const photo = sharp(pixels, { raw: { ...FRAME, channels: 3 } }).rotate(turn * 90);
  return photo
    .blur(blur >= 0.3 && blur)
    .jpeg({ quality })
    .toBuffer();
}
