// Lets `npm start`, `npm test` and `npm install --global .` work in a bare clone, and after a pull that changed the lock file.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

// A global install builds the package without first installing what that needs. Any other install does both.
const isGlobal = process.env.npm_config_global === 'true' || process.env.npm_config_location === 'global';
if (process.argv.includes('--if-global') && !isGlobal) process.exit();

if (isGlobal && /git-clone\w+$/.test(process.cwd()) && !process.env.npm_config_install_links) {
  console.error('npm would link to a temporary folder. Run the same command with --install-links.');
  process.exit(1);
}

if (modified('node_modules/.package-lock.json') < modified('package-lock.json')) {
  const command =
    'npm ci --global=false --location=project --include=dev --ignore-scripts --no-audit --no-fund';
  process.exit(spawnSync(command, { stdio: 'inherit', shell: true }).status ?? 1);
}
