// An install from git builds the package here. A global one comes without the tools, so they are fetched first.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/vite')) {
  execSync(
    'npm ci --include=dev --global=false --location=project --ignore-scripts --no-audit --no-fund',
    { stdio: 'inherit' },
  );
}
