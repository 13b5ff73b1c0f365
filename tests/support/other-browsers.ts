import { spawn } from 'node:child_process';
import { createServer } from 'node:net';
import { chromium, expect, firefox, webkit } from '@playwright/test';
import { CHROMIUM, onPath } from '../../scripts/support/chromium.ts';

async function throughPlaywright(launching) {
  const browser = await launching;
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script) => page.evaluate(script),
    pressSpace: () => page.keyboard.press('Space'),
    close: () => browser.close(),
  };
}

function freePort() {
  const probe = createServer();
  return new Promise((resolve) =>
    probe.listen(0, '127.0.0.1', () => {
      const { port } = probe.address();
      probe.close(() => resolve(port));
    }),
  );
}

/** Playwright cannot drive the system's WebKit, which speaks WebDriver instead. */
async function throughWebDriver() {
  const port = await freePort();
  const driver = spawn('xvfb-run', ['-a', 'dbus-run-session', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  const call = async (path, body, method = 'POST') => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  await expect(() => call('status', undefined, 'GET')).toPass({ timeout: 30_000 });
  const session = `session/${(await call('session', { capabilities: {} })).sessionId}`;
  const space = ['keyDown', 'keyUp'].map((type) => ({ type, value: '\ue00d' }));
  return {
    goto: (url) => call(`${session}/url`, { url }),
    evaluate: (script) =>
      call(`${session}/execute/sync`, {
        script: script.startsWith('{') ? script : `return ${script}`,
        args: [],
      }),
    pressSpace: () =>
      call(`${session}/actions`, { actions: [{ type: 'key', id: 'keyboard', actions: space }] }),
    close: () => call(session, undefined, 'DELETE').finally(() => process.kill(-driver.pid)),
  };
}

const systemFirefox = onPath('firefox-esr');

/** The least that a test needs of a browser: each is the system's where there is one. */
export const BROWSERS = {
  Chromium: () => throughPlaywright(chromium.launch(CHROMIUM)),
  Firefox: () =>
    throughPlaywright(
      firefox.launch({ args: [], executablePath: systemFirefox, channel: systemFirefox && 'moz-firefox' }),
    ),
  WebKit: () =>
    onPath('WebKitWebDriver')
      ? throughWebDriver()
      : throughPlaywright(webkit.launch({ args: [], executablePath: undefined, channel: undefined })),
};
