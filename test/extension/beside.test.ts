import { expect, it } from 'vitest';
import { programName } from '../../src/extension/vscode/programName';
import { columnFor, countGroups } from '../../src/extension/vscode/spot';

it.each([
  ['npm run build', 'npm'],
  ['  ./gradlew test -Ptoken=secret', 'gradlew'],
  ['/usr/bin/python3.11 secret.py', 'python3.11'],
  ['TOKEN=secret npm publish', 'npm'],
  [`A="one secret" B='a; secret' C=a\\ secret make`, 'make'],
  ['export TOKEN=secret && cargo build', 'cargo'],
  ['cd secret; sudo env A=secret make install', 'make'],
  ['$env:TOKEN="a secret"; dotnet build', 'dotnet'],
  ['& "C:\\Program Files\\nodejs\\node.exe" secret', 'node.exe'],
  ['g++ secret.cpp | tee log', 'g++'],
  ['TOKEN=$(echo secret) npm publish', undefined],
  ['TOKEN=`echo secret` npm publish', undefined],
  ['TOKEN=${A:-a secret} npm publish', undefined],
  ['TOKEN="a \\" secret" npm publish', undefined],
  ['TOKEN=a\\;secret npm publish', undefined],
  ['TOKEN="a secret', undefined],
  ['sudo -p secret make', undefined],
  ['https://example.com/secret', undefined],
  ['TOKEN=secret', undefined],
  ['', undefined],
])('names the program of %j: %s', (commandLine, program) => {
  expect(programName(commandLine)).toBe(program);
});

const alone = (column) => ({ column, isAlone: true });
const among = (column) => ({ column, isAlone: false });

it.each([
  ['an empty window', alone(2), ['nothing'], 1],
  ['a walkthrough, which needs its width', undefined, ['page'], 1],
  ['code', undefined, ['code'], 2],
  ['two files, covering neither', undefined, ['code', 'code'], 3],
  ['its own group, which has closed', alone(1), ['code'], 2],
  ['its own group, which stayed open', alone(2), ['code', 'nothing', 'code'], 2],
  ['the group that the player dragged it into', among(1), ['code'], 1],
  ['a shared group that has closed', among(3), ['code'], 2],
])('places the tab by %s', (_, spot, groups, column) => {
  expect(columnFor(spot, groups)).toBe(column);
});

it('counts the groups of a nested layout', () => {
  expect(countGroups({ groups: [{ size: 1 }, { groups: [{}, {}] }] })).toBe(3);
});
