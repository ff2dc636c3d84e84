export interface Shot {
  readonly file: string;
  readonly width: number;
  readonly height: number;
}

/** More pictures than this are shown as thumbnails, since a browser cannot photograph a page of any height. */
const MOST_AT_FULL_SIZE = 40;
const THUMBNAIL_SCALE = 0.3;

/** A page of all the pictures. Each links to its own file. */
export function sheetPage(shots: readonly Shot[]): string {
  const scale = shots.length > MOST_AT_FULL_SIZE ? THUMBNAIL_SCALE : 1;
  const figures = shots.map(
    ({ file, width, height }) =>
      `<a href="${file}" style="width: ${width * scale}px">` +
      `<img src="${file}" width="${width * scale}" height="${height * scale}" alt="">${file.replace('.png', '')}</a>`,
  );
  return `<!doctype html>
<meta charset="utf-8">
<title>FreeCell: contact sheet</title>
<style>
  body { display: flex; flex-wrap: wrap; align-items: start; gap: 10px; margin: 10px; background: #666; }
  a { overflow: hidden; color: #fff; font: 11px sans-serif; text-decoration: none; white-space: nowrap; }
  img { display: block; }
</style>
${figures.join('\n')}`;
}
