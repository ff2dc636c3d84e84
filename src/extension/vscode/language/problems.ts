import { Diagnostic, DiagnosticSeverity, Disposable, Range, type TextDocument, languages, workspace } from 'vscode';
import type { Fault } from '../../../engine/formats/fault';
import type { Host } from '../host';
import type { Readings } from '../readings';
import { isGameText, readDocument } from './documents';

/** Underlines the faults of every open game, and lists them under Problems. */
export function startProblems(host: Host): Disposable {
  const problems = languages.createDiagnosticCollection('freecell');
  async function check(document: TextDocument): Promise<void> {
    const readings = isGameText(document) ? await readDocument(host, document) : undefined;
    if (readings && isGameText(document)) problems.set(document.uri, diagnose(readings));
  }
  const checkAll = (): void => workspace.textDocuments.forEach((document) => void check(document));
  // After the table has loaded or taken a new setting, since its game is that of a text which names none.
  let timer = setTimeout(checkAll);
  return Disposable.from(
    problems,
    { dispose: () => clearTimeout(timer) },
    workspace.onDidOpenTextDocument(check),
    workspace.onDidChangeTextDocument(({ document }) => check(document)),
    workspace.onDidCloseTextDocument(({ uri }) => problems.delete(uri)),
    workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration('freecell')) timer = setTimeout(checkAll);
    }),
  );
}

function diagnose(readings: Readings): Diagnostic[] {
  if (!readings.ok) return readings.error.map((fault) => diagnosticOf(fault, DiagnosticSeverity.Error));
  if (readings.value.length === 1) return [];
  const message = `This can be read in ${readings.value.length} ways: ${readings.value.map(({ label }) => label).join('; ')}`;
  return [diagnosticOf({ place: readings.value[0]!.places[0], message }, DiagnosticSeverity.Warning)];
}

function diagnosticOf({ place, message }: Fault, severity: DiagnosticSeverity): Diagnostic {
  const { line = 0, column = 0, length = 0 } = place ?? {};
  const diagnostic = new Diagnostic(new Range(line, column, line, column + length), message, severity);
  diagnostic.source = 'FreeCell';
  return diagnostic;
}
