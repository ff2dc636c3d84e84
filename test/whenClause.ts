/** Whether a `when` clause of the manifest holds. VS Code 1.74 has no brackets in them. */
export function holds(when = 'true', context) {
  return when.split(' || ').some((option) => option.split(' && ').every((term) => isTrue(term, context)));
}

function isTrue(term, context) {
  const parts = /^(!?)([\w.]+)(?: == '?([\w.]+)'?)?$/.exec(term);
  if (!parts) throw new Error(`Cannot read "${term}" in a when clause`);
  const [, not, key, literal] = parts;
  if (literal) return context[key] === literal;
  // Every setting that a clause names is on by default.
  return Boolean(key === 'true' || (context[key] ?? key.startsWith('config.'))) !== Boolean(not);
}
