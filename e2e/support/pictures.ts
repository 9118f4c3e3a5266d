import sharp from 'sharp';

export const RED = [200, 30, 30];

/** A red picture. */
export function picture(width = 300, height = 200) {
  const [r, g, b] = RED as [number, number, number];
  return sharp({ create: { width, height, channels: 3, background: { r, g, b } } });
}
