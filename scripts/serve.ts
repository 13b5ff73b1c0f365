#!/usr/bin/env node
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import compression from 'compression';
import finalhandler from 'finalhandler';
import serveStatic from 'serve-static';

type Middleware = (
  request: IncomingMessage,
  response: ServerResponse,
  next: (error?: unknown) => void,
) => void;

const USAGE = 'usage: flappy-flock [--port 4173] [--host localhost]';
const HELP = `${USAGE}

Serves Flappy Flock, and prints its address. Browsers keep saves by address, so keep to one port.
--port 0 takes any free one.`;

function fail({ code, message }: NodeJS.ErrnoException): never {
  const cause =
    code === 'EADDRINUSE' ? 'That port is in use. Stop what is using it, or choose another.' : message;
  console.error(`${cause}\n${USAGE}`);
  process.exit(2);
}

function serve(port: string, host: string): void {
  if (!/^\d+$/.test(port) || Number(port) > 65_535) throw new Error('--port needs a number from 0 to 65535.');
  if (!host) throw new Error('--host needs a name or an address.');
  const compress = compression() as Middleware;
  const sendFile = serveStatic(fileURLToPath(new URL('../dist', import.meta.url)));
  const server = createServer((request, response) => {
    // Some apps turn a link's `#` into `%23`, which the page undoes.
    if (/^\/%(25)*23/.test(request.url ?? '')) request.url = '/';
    compress(request, response, () =>
      sendFile(request, response, finalhandler(request, response, { env: 'production' })),
    );
  });
  server.on('error', fail).listen(Number(port), host, () => {
    const shownHost = isIPv6(host) ? `[${host}]` : host;
    console.log(`Flappy Flock is at http://${shownHost}:${(server.address() as AddressInfo).port}/`);
  });
}

try {
  const { values } = parseArgs({
    options: {
      port: { type: 'string', default: '4173' },
      host: { type: 'string', default: 'localhost' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) console.log(HELP);
  else serve(values.port, values.host.replace(/^\[(.*)]$/, '$1'));
} catch (error) {
  fail(error as Error);
}
