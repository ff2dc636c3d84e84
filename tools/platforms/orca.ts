// The Orca screen reader, speaking through Speech Dispatcher to a voice that writes its words down.
import { expect } from '@playwright/test';
import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Desktop, pathOf } from './desktop';
import { PATIENTLY } from './player';

/** Nothing tells that Orca has no more to say. A listener too can only go by a pause. */
const PAUSE_MILLISECONDS = 2500;

export class Orca {
  private readonly transcript: string;
  private linesHeard = 0;

  constructor(private readonly desktop: Desktop) {
    this.transcript = join(desktop.home, 'spoken.txt');
  }

  /** Before the browser starts, which looks for a screen reader only then. */
  async start(): Promise<void> {
    const { desktop } = this;
    this.write('spoken.txt', '');
    this.write('.libao', 'default_driver=null');
    this.write(
      '.config/speech-dispatcher/speechd.conf',
      'AudioOutputMethod "libao"',
      'SymbolsPreproc "no"',
      'AddModule "scribe" "sd_generic" "scribe.conf"',
      'DefaultModule scribe',
    );
    this.write(
      '.config/speech-dispatcher/modules/scribe.conf',
      `GenericExecuteSynth "printf \\'%s\\\\n\\' \\'$DATA\\' >> ${this.transcript}"`,
      'GenericLanguage "en" "en" "utf-8"',
      'GenericDelimiters "¦"',
      'GenericMaxChunkLength 10000',
      'AddVoice "en" "MALE1" "scribe"',
      'DefaultVoice "scribe"',
    );
    const profiles = { default: { profile: ['Default', 'default'] } };
    const settings = { general: { enableKeyEcho: false }, profiles, pronunciations: {}, keybindings: {} };
    this.write('.local/share/orca/user-settings.conf', JSON.stringify(settings));
    // If Orca 43 meets a webview before Chromium has attached it, it takes it for another browser tab.
    this.write(
      '.local/share/orca/orca-customizations.py',
      'import orca.settings',
      'orca.settings.presentLiveRegionFromInactiveTab = True',
    );
    desktop.env.ACCESSIBILITY_ENABLED = '1';
    desktop.start(pathOf('speech-dispatcher'), '--run-single', '--timeout', '0');
    await expect(() => statSync(join(desktop.home, 'speech-dispatcher/speechd.sock'))).toPass(PATIENTLY);
    desktop.start(pathOf('orca'));
    await expect
      .poll(() => this.unheard().join(' '), { ...PATIENTLY, message: 'Orca should speak' })
      .toMatch(/Screen reader on/);
  }

  /** All that Orca says from now to its next pause, which must have `awaited` in it unless it stays unsaid. */
  async hear(awaited: RegExp): Promise<string[]> {
    const from = Date.now();
    const isDone = (): boolean =>
      Date.now() - Math.max(from, statSync(this.transcript).mtimeMs) >
      (awaited.test(this.unheard().join(' ')) ? PAUSE_MILLISECONDS : 4 * PAUSE_MILLISECONDS);
    await expect.poll(isDone, { ...PATIENTLY, message: 'Orca should come to an end' }).toBe(true);
    const lines = this.unheard();
    this.linesHeard += lines.length;
    return lines;
  }

  private unheard(): string[] {
    const lines = readFileSync(this.transcript, 'utf8').split('\n');
    return lines
      .map((line) => line.trim())
      .filter(Boolean)
      .slice(this.linesHeard);
  }

  private write(path: string, ...lines: string[]): void {
    const file = join(this.desktop.home, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${lines.join('\n')}\n`);
  }
}
