import fs from 'node:fs';
import path from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { chromium } from 'playwright-core';
import { temporaryFolder } from '../support/product.js';
import { findChromium } from './visitor.js';

/** One person on a phone. `scope` is the page, or the frame that holds the hosted page. */
class Person {
  problems = [];
  scope;

  constructor(public page) {
    this.scope = page;
    page.setDefaultTimeout(60_000);
    page.on('pageerror', (error) => this.problems.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error') this.problems.push(message.text());
    });
  }

  press(name) {
    return this.scope.getByRole('button', { name, exact: true }).click();
  }

  isAt(name) {
    return this.scope.getByRole('heading', { name }).waitFor();
  }

  sees(text) {
    return this.scope.getByText(text).waitFor();
  }

  async chooseFile(name, buffer) {
    const chooser = this.page.waitForEvent('filechooser');
    await this.press('Choose a file');
    await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer });
  }

  /** Makes the page's countdowns ten times as fast, until it is reloaded. */
  hurry() {
    return this.page.evaluate(() => {
      const wait = window.setTimeout.bind(window);
      window.setTimeout = (act, milliseconds) => wait(act, milliseconds / 10);
    });
  }

  /** Takes away the errors that a test has provoked, of which there must be one. */
  expectError(pattern) {
    expect(this.problems).toContainEqual(expect.stringMatching(pattern));
    this.problems = this.problems.filter((problem) => !pattern.test(problem));
  }

  /** Checks the screen with axe in both themes, and saves pictures if SCREENSHOTS names a folder. */
  async inspect(heading) {
    const { page } = this;
    await this.isAt(heading);
    for (const colorScheme of ['dark', 'light']) {
      await page.emulateMedia({ colorScheme });
      if (process.env.SCREENSHOTS) {
        const name = `hosted-${heading.replace(/\W+/g, '-')}-${colorScheme}.png`;
        await page.screenshot({ path: path.join(process.env.SCREENSHOTS, name), caret: 'initial' });
      }
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      this.problems.push(
        ...violations.map(({ id, nodes }) => `${heading}: ${id}: ${nodes[0].html}`),
      );
    }
  }
}

/** Gives a way to open a page on a phone whose camera shows one still JPEG. */
export function usePhone(makePicture) {
  let browser;
  const people = [];
  beforeAll(async () => {
    const video = path.join(temporaryFolder(), 'camera.mjpeg');
    fs.writeFileSync(video, await makePicture());
    browser = await chromium.launch({
      executablePath: findChromium(),
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--use-fake-ui-for-media-stream',
        '--use-fake-device-for-media-stream',
        `--use-file-for-fake-video-capture=${video}`,
      ],
    });
  });
  afterEach(async () => {
    const finished = people.splice(0);
    const problems = finished.flatMap((person) => person.problems);
    await Promise.all(finished.map(({ page }) => page.context().close()));
    expect(problems).toEqual([]);
  });
  afterAll(() => browser?.close());

  return async function open(address) {
    const context = await browser.newContext({
      viewport: { width: 375, height: 667 },
      reducedMotion: 'reduce',
    });
    await context.addInitScript(() => {
      document.addEventListener('securitypolicyviolation', (event) => {
        console.error(`The security policy refused ${event.violatedDirective}.`);
      });
    });
    const person = new Person(await context.newPage());
    people.push(person);
    await person.page.goto(address);
    return person;
  };
}
