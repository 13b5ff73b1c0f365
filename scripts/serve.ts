#!/usr/bin/env node
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

function fail(error: Error): never {
  console.error(`${error.message}\nusage: flappy-flock [--port 4173] [--host localhost]`);
  process.exit(2);
}

try {
  // Browsers keep saves by address, so a busy port is an error rather than a reason to pick another.
  const { values } = parseArgs({
    options: { port: { type: 'string', default: '4173' }, host: { type: 'string', default: 'localhost' } },
  });
  const server = createServer(
    sirv(fileURLToPath(new URL('../dist', import.meta.url)), { single: true, etag: true, maxAge: 0 }),
  );
  server.on('error', fail).listen(Number(values.port), values.host, () => {
    console.log(`Flappy Flock is at http://${values.host}:${(server.address() as AddressInfo).port}/`);
  });
} catch (error) {
  fail(error as Error);
}
