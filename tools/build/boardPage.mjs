import { build } from 'esbuild';
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';

/** The board names its default keys from the manifest, so the two cannot disagree. */
async function readKeybindings() {
  return JSON.parse(await readFile('package.json', 'utf8')).contributes.keybindings;
}

/** One page with its script and styles inline: each file that a webview fetches delays the first frame. */
export async function buildBoardPage(options) {
  const { outputFiles, metafile } = await build({
    entryPoints: ['src/webview/main.tsx'],
    outdir: 'dist',
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    loader: { '.svg': 'text' },
    define: { KEYBINDINGS: JSON.stringify(await readKeybindings()) },
    ...options,
  });
  const [script, style] = ['.js', '.css'].map((type) => outputFiles.find(({ path }) => path.endsWith(type)).text);
  const hash = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  const policy = `default-src 'none'; img-src {{cspSource}}; style-src ${hash(style)}; script-src ${hash(script)}`;
  const html = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>FreeCell</title>
<style>${style}</style>
</head>
<body><div id="root" data-courts="{{courts}}"></div>
<script type="application/json" id="language">{{language}}</script>
<script>${script}</script></body>
</html>`;
  return { html, metafile };
}
