import { Diagnostic, DiagnosticSeverity, Disposable, Range, type TextDocument, languages, workspace } from 'vscode';
import { MAX_FAULTS, type Place } from '../../../engine/formats/fault';
import { type Readings, isInDoubt } from '../../../engine/formats/importGame';
import { explainFault } from '../../../words/faults';
import { readingTitles } from '../../../words/readings';
import { t } from '../../../words/t';
import type { Host } from '../host';
import { isGameText, readDocument } from './documents';

/** Underlines the faults and the skipped lines of every open game, and lists them under Problems. */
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
  if (!readings.ok)
    return readings.error.map((fault) => diagnosticOf(fault.place, explainFault(fault), DiagnosticSeverity.Error));
  const { places, skipped } = readings.value[0]!;
  const warnings = skipped
    .slice(0, MAX_FAULTS)
    .map(({ place }) =>
      diagnosticOf(
        place,
        t('This line is skipped. Start it with `#` to make it a comment.'),
        DiagnosticSeverity.Warning,
      ),
    );
  if (readings.value.length === 1 && !isInDoubt(readings.value)) return warnings;
  const ways = readingTitles(readings.value);
  const message = t('The text does not show for certain what it means: {ways}.', { ways: ways.join('; ') });
  return [diagnosticOf(places[0], message, DiagnosticSeverity.Warning), ...warnings];
}

function diagnosticOf(place: Place | undefined, message: string, severity: DiagnosticSeverity): Diagnostic {
  const { line = 0, column = 0, length = 0 } = place ?? {};
  const diagnostic = new Diagnostic(new Range(line, column, line, column + length), message, severity);
  diagnostic.source = 'FreeCell';
  return diagnostic;
}
