// Loaded before the downloader, this sends its every request to the test's own server.
import http from 'node:http';
import https from 'node:https';

https.get = (url, _options, answer) =>
  http.get({ host: '127.0.0.1', port: process.env.STAND_IN_PORT, path: new URL(url).pathname }, answer);
