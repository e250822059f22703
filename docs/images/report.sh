#!/usr/bin/env bash
# Redraws report.png: the report on examples/loans.csv, with one invented applicant entered. Needs chromium and npm.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

"$root/bin/tubes" train "$root/examples/loans.csv" --label outcome --out model.json
"$root/bin/tubes" export model.json --to html --out report.html
cp "$root/bundles/export/src/test/browser/package.json" .
npm install --silent --no-audit --no-fund
node --input-type=module - "$(command -v chromium)" "$root/docs/images/report.png" <<'END'
import { chromium } from 'playwright-core';

const [executablePath, path] = process.argv.slice(2);
const applicant = {
  age: 34, income: 32000, debt_ratio: 0.52, late_payments: 2, years_employed: 6,
  home: 'mortgage', purpose: 'car', has_guarantor: 'yes',
};
const browser = await chromium.launch({ executablePath });
const page = await browser.newPage({ viewport: { width: 1100, height: 800 }, deviceScaleFactor: 1.5 });
await page.goto(`file://${process.cwd()}/report.html`);
for (const label of await page.locator('#form label').all()) {
  await label.fill(String(applicant[await label.textContent()]));
}
await page.locator('h1').click();
const bottom = async (part) => part.boundingBox().then(({ y, height }) => y + height);
const tubes = await page.locator('.tube').all();
const end = await bottom(tubes.length > 4 ? tubes[2] : page.locator('#card'));
const height = Math.max(end, await bottom(page.locator('#case'))) + (tubes.length > 4 ? 1 : 24);
await page.screenshot({ path, fullPage: true, clip: { x: 0, y: 0, width: 1100, height } });
await browser.close();
END
