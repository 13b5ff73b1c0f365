import jsQR from 'jsqr';
import sharp from 'sharp';

/** Saves the picture, and reads its code after what a chat does to it. */
export async function scanPicture(game) {
  const [file] = await Promise.all([game.page.waitForEvent('download'), game.click('Picture')]);
  const jpeg = await sharp(await file.path())
    .resize(1024)
    .jpeg({ quality: 60 })
    .toBuffer();
  const { data, info } = await sharp(jpeg).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data;
}
