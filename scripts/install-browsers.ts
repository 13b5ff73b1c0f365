import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { onPath } from './support/chromium.ts';

/** Without `--all`, only Chromium is needed. */
const wantsAll = process.argv.includes('--all');

/** By the program that each set of packages brings. */
const OTHER_PACKAGES = {
  'firefox-esr': 'firefox-esr',
  WebKitWebDriver: 'webkit2gtk-driver gstreamer1.0-plugins-base gstreamer1.0-plugins-good',
  'xvfb-run': 'xvfb',
  xauth: 'xauth',
  'dbus-launch': 'dbus-x11',
};

function run(command: string): void {
  execSync(command, { stdio: 'inherit' });
}

const isDebian =
  existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
const missing = Object.entries({ chromium: 'chromium', ...(wantsAll && OTHER_PACKAGES) }).flatMap(
  ([program, packages]) => (onPath(program) ? [] : packages),
);
// The layout check needs the true widths of Chinese and Japanese.
if (wantsAll && !existsSync('/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc'))
  missing.push('fonts-noto-cjk');

if (!isDebian) run(`npx playwright install --with-deps chromium ${wantsAll ? 'firefox webkit' : ''}`);
else if (missing.length) {
  const apt = `${process.getuid?.() === 0 ? '' : 'sudo '}env DEBIAN_FRONTEND=noninteractive apt-get`;
  run(`${apt} update -q && ${apt} install -qy ${missing.join(' ')}`);
}
