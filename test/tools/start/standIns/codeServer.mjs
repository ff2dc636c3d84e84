// Stands in for code-server: node codeServer.mjs BEHAVIOUR [the server's arguments]. It always stops by itself.
const [behaviour, ...args] = process.argv.slice(2);
const after = (flag) => args[args.indexOf(flag) + 1];

function fail(line) {
  console.error(`${line}\n    at somewhere (deep.js:1:1)`);
  process.exitCode = 3;
}

if (args.includes('--install-extension')) {
  if (behaviour === 'refuses') fail('Error: not compatible with VS Code 1.60');
} else if (behaviour === 'crashes') fail('Error: Cannot find module argon2');
else if (after('--auth') !== 'password' || !process.env.PASSWORD) fail('Error: there is no password');
else console.log(`HTTP server listening on http://${after('--bind-addr')}/`);
