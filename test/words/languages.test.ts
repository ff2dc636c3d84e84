import { afterEach, describe, expect, it } from 'vitest';
import { parseCard } from '../../src/engine/card';
import { cardName } from '../../src/words/cards';
import { sentences, t, useLanguage } from '../../src/words/t';
import { faultsIn, languages, linksOf, placeholdersOf, readTexts } from '../../tools/l10n/check';
import { languageFaults } from '../../tools/l10n/languageFaults';
import { messagesIn, sourceMessages } from '../../tools/l10n/messages';

const messages = [...sourceMessages().keys()];
const bundleOf = (language) => readTexts(`l10n/bundle.l10n.${language}.json`);

afterEach(() => useLanguage('en', undefined));

it('ships six languages', () => {
  expect(languages()).toEqual(expect.arrayContaining(['de', 'es', 'fr', 'ja', 'pt-br', 'zh-cn']));
});

describe.each(languages())('%s', (language) => {
  it('has every message and no other, with the same values and links', () => {
    expect(languageFaults(language, messages), 'See docs/contributing/translating.md').toEqual([]);
  });

  it('formats every message with no syntax left over', () => {
    const bundle = bundleOf(language);
    useLanguage(language, bundle);
    const texts = Object.keys(bundle).flatMap((message) => {
      const names = placeholdersOf(message);
      if (names.length === 0) return t(message);
      return [0, 1, 2, 1_000_000].map((value) => t(message, Object.fromEntries(names.map((name) => [name, value]))));
    });
    expect(texts.filter((text) => /[{}#]|NaN|undefined/.test(text.replaceAll('`#`', '')))).toEqual([]);
  });
});

it.each([
  ['de', 'Herz Dame. Tipp'],
  ['fr', 'dame de cœur. Indice'],
  ['ja', 'ハートのクイーン。ヒント'],
  ['zh-cn', '红桃 Q。提示'],
])('names a card and joins sentences in %s', (language, text) => {
  useLanguage(language, bundleOf(language));
  expect(sentences(cardName(parseCard('QH')!), t('Hint'))).toBe(text);
});

describe('the check', () => {
  const SIDE = '{side, select, left {{card} left} other {{card} right}}';

  it.each([
    ['a missing message', 'Undo', {}, /^Missing/],
    ['an unused message', 'Undo', { Undo: 'Zurück', Redo: 'Vor' }, /^Unused: Redo/],
    ['a renamed value', 'Move {card}', { 'Move {card}': 'Ziehe {Karte}' }, /^Has "Karte" in place of "card"/],
    ['a value that an apostrophe hides', 'To {card}', { 'To {card}': "Vers l'{card}" }, /^Has "" in place of/],
    ['a lost case', SIDE, { [SIDE]: '{side, select, other {{card} rechts}}' }, /in place of "card side side=left/],
    ['bad syntax', 'Move {card}', { 'Move {card}': 'Ziehe {card' }, /^Malformed/],
  ])('finds %s', (_name, message, translated, fault) => {
    expect(faultsIn({ [message]: message }, translated, placeholdersOf)).toEqual([expect.stringMatching(fault)]);
  });

  it('finds a changed link, and a language that lacks its manifest and walkthrough', () => {
    expect(faultsIn({ key: '[Hint](command:hint)' }, { key: '[Tipp](command:tipp)' }, linksOf)).toHaveLength(1);
    expect(languageFaults('xx', ['Undo'])).toEqual(
      expect.arrayContaining(['Missing: Undo', 'Missing: command.undo', 'Missing: media/walkthrough/play']),
    );
  });

  it('reads messages from source, and refuses one that is glued together', () => {
    expect(messagesIn('a.tsx', "<p title={t('One')}>{rich('Two {key}', { key })}</p>")).toEqual(['One', 'Two {key}']);
    expect(() => messagesIn('a.ts', "t('Move ' + card)")).toThrow('needs one string literal');
  });
});
