// The small project that is open in the animation.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const SOURCE_FILE = 'invoice.ts';

const SOURCE = `import { taxRate } from './tax';

export interface Line {
  product: string;
  price: number;
  quantity: number;
}

export function subtotal(lines: Line[]) {
  return lines.reduce(
    (sum, line) => sum + line.price * line.quantity,
    0,
  );
}

export function total(lines: Line[], region: string) {
  const net = subtotal(lines);
  return Math.round(net * (1 + taxRate(region)));
}
`;

/** The build ends when the file `done` appears. */
const BUILD = {
  label: 'build',
  type: 'shell',
  command: 'sh build.sh',
  group: { kind: 'build', isDefault: true },
  presentation: { echo: false, showReuseMessage: false },
  problemMatcher: [],
};

export function writeProject(folder: string): void {
  mkdirSync(join(folder, '.vscode'));
  writeFileSync(join(folder, '.vscode/tasks.json'), JSON.stringify({ version: '2.0.0', tasks: [BUILD] }));
  writeFileSync(join(folder, SOURCE_FILE), SOURCE);
  writeFileSync(
    join(folder, 'build.sh'),
    'echo "Compiling 214 modules..."; until [ -f done ]; do sleep 0.1; done; echo "Built without errors."',
  );
}

export function endBuild(folder: string): void {
  writeFileSync(join(folder, 'done'), '');
}
