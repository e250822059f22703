// Opens each page that HtmlExporterTest wrote, in the Chromium that CHROMIUM names.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const folder = process.env.PAGES;
const names = readdirSync(folder).filter((file) => file.endsWith('.json')).map((file) => file.replace('.json', ''));
assert.ok(names.length > 0, `no pages in ${folder}`);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ['--disable-gpu', '--disable-quic'] });
after(() => browser.close());

/** Runs the steps on a page at phone width, and fails on any request, message or dialog. */
async function visit(name, steps) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  const url = pathToFileURL(resolve(folder, `${name}.html`)).href;
  const events = [];
  page.on('request', (request) => request.url() !== url && events.push(`request ${request.url()}`));
  page.on('console', (message) => events.push(message.text()));
  page.on('pageerror', (error) => events.push(error.stack));
  page.on('dialog', (dialog) => { events.push('dialog'); dialog.dismiss(); });
  await page.goto(url);
  await steps(page);
  await page.close();
  assert.deepEqual(events, []);
}

const casesOf = (name) => JSON.parse(readFileSync(resolve(folder, `${name}.json`), 'utf8'));

/** In the page: types each case and reads the outcome; then clears the form and gets there again by ticks alone. */
function enterAll(cases) {
  const text = (id) => document.getElementById(id).textContent;
  const inputs = document.querySelectorAll('#form input');
  const boxes = [...document.querySelectorAll('[type=checkbox]')];
  // A person types the escapes that the page shows for control characters.
  const typed = (cell) => cell.replace(/(?<=\S)\n(?=\S)/g, '\\n');
  return cases.map(({ cells }) => {
    cells.forEach((cell, i) => {
      inputs[i].value = typed(cell);
      inputs[i].dispatchEvent(new Event('input'));
    });
    const outcome = { verdict: text('verdict'), reason: text('reason'), probability: text('probability') };
    const wanted = boxes.map((box) => box.checked);
    document.querySelector('[type=reset]').click();
    for (let wrong, clicks = 0; (wrong = boxes.find((box, i) => box.checked !== wanted[i])) && clicks < 99; clicks++) {
      wrong.click();
    }
    return { ...outcome, ticked: text('verdict') };
  });
}

for (const name of names) {
  test(`${name}: the form gives predict's verdicts`, () => visit(name, async (page) => {
    const cases = casesOf(name);
    const outcomes = await page.evaluate(enterAll, cases);
    assert.equal(outcomes.length, 200);
    cases.forEach((expected, row) => {
      const outcome = outcomes[row];
      const where = `row ${row}: ${JSON.stringify({ expected, outcome })}`;
      assert.equal(outcome.verdict, expected.verdict, where);
      assert.equal(outcome.ticked, expected.verdict, where);
      if (expected.reason) assert.equal(outcome.reason, expected.reason, where);
      if (expected.probability) {
        assert.ok(Math.abs(/\d+/.exec(outcome.probability)[0] - 100 * expected.probability) <= 1, where);
      }
    });
    assert.equal(await page.locator('script').count(), 1);
    assert.ok((await page.locator('#form').innerText()).includes('<script>alert(1)</script>'));
    assert.ok((await page.locator('#figures').innerText()).includes('</script><script>alert(1)</script>'));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, 'it scrolls sideways');
  }));
}

test('it works by keyboard, and names a value that it cannot read', () => visit('scorecard-2-5', async (page) => {
  const box = page.locator('[type=checkbox]').first();
  const before = await box.isChecked();
  await page.locator('nav a').last().focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  assert.equal(await box.isChecked(), !before);
  await page.locator('[type=checkbox]').last().focus();
  for (const [value, complaint] of [['1,500', /must be a number/], ['2023-02-30', /must be a date/]]) {
    await page.keyboard.press('Tab');
    await page.keyboard.type(value);
    await page.keyboard.press('Enter');
    assert.equal(await page.textContent('#verdict'), 'No verdict');
    assert.match(await page.textContent('#reason'), complaint);
    await page.keyboard.press('Control+A');
    await page.keyboard.press('Delete');
    assert.notEqual(await page.textContent('#verdict'), 'No verdict');
  }
}));

test('a small card prints on one page', () => visit('scorecard-2-5', async (page) => {
  await page.evaluate(() => document.getElementById('figures').remove());
  for (const format of ['A4', 'Letter']) {
    const pdf = (await page.pdf({ format })).toString('latin1');
    assert.equal(pdf.match(/\/Type\s*\/Page\b/g).length, 1, format);
  }
}));
