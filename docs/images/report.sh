#!/usr/bin/env bash
# Redraws report.png: the report on examples/loans.csv, with one invented applicant entered. Needs chromium and npm.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

"$root/bin/tubes" train "$root/examples/loans.csv" --label outcome --out model.json
"$root/bin/tubes" export model.json --to html --out report.html
cp "$root"/bundles/export/src/test/browser/{package.json,browsers.js} .
npm install --silent --no-audit --no-fund
CHROMIUM=$(command -v chromium) PAGES=. node --input-type=module - "$root/docs/images/report.png" <<'END'
import { chromium, person, urlOf } from './browsers.js';

const applicant = {
  age: '34', income: '32000', debt_ratio: '0.52', late_payments: '2', years_employed: '6',
  home: 'rent', purpose: 'car', has_guarantor: 'yes',
};
const browser = await chromium();
const page = await browser.newPage();
await page.setViewport({ width: 1200, height: 3000, deviceScaleFactor: 1.25 });
await page.goto(urlOf('report'));
const names = await page.$$eval('.field > :first-child', (labels) => labels.map((label) => label.textContent));
await person(page).fill(Object.fromEntries(names.map((name) => [name, applicant[name]])));
await page.click('h1');
const height = await page.$eval('.work', (work) => work.getBoundingClientRect().bottom);
await page.screenshot({ path: process.argv[2], clip: { x: 0, y: 0, width: 1200, height } });
await browser.close();
END
