// Records a page, and turns the frames into a GIF with ffmpeg.
import type { Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** In seconds. A longer pause is the machine's, and is cut. The last frame stays for this long too. */
const LONGEST_STILL = 2.4;
/** One palette for the whole film, and only the part of each frame that has changed. */
const FILTERS =
  'fps=15,split[a][b];[a]palettegen=stats_mode=full[p];[b][p]paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle';

interface Frame {
  readonly png: Buffer;
  readonly seconds: number;
}

export async function film(page: Page, file: string, scene: () => Promise<void>): Promise<void> {
  const frames: Frame[] = [];
  const session = await page.context().newCDPSession(page);
  session.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
    frames.push({ png: Buffer.from(data, 'base64'), seconds: metadata.timestamp! });
    // The last frame can come after the session has ended.
    session.send('Page.screencastFrameAck', { sessionId }).catch(() => undefined);
  });
  await session.send('Page.startScreencast', { format: 'png' });
  await scene();
  await session.detach();
  encode(frames, file);
}

function encode(frames: readonly Frame[], file: string): void {
  const folder = mkdtempSync(join(tmpdir(), 'freecell-film-'));
  const entries = frames.map(({ png, seconds }, index) => {
    writeFileSync(join(folder, `${index}.png`), png);
    const duration = Math.min((frames[index + 1]?.seconds ?? Infinity) - seconds, LONGEST_STILL);
    return `file ${index}.png\nduration ${Math.max(duration, 0.001).toFixed(3)}\n`;
  });
  // ffmpeg ignores the duration of the last entry, so the last frame is listed again.
  const list = join(folder, 'frames.txt');
  writeFileSync(list, `${entries.join('')}file ${frames.length - 1}.png\n`);
  try {
    execFileSync('ffmpeg', ['-v', 'error', '-y', '-f', 'concat', '-i', list, '-filter_complex', FILTERS, file]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
