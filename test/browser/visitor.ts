import fs from 'node:fs';
import path from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { chromium } from 'playwright-core';
import { eventually } from '../support/eventually.js';
import { PASSWORD } from '../support/tenant.js';

const SERIOUS = ['serious', 'critical'];
/** The themes differ in colour alone, so only the rules about colour run in both. */
const AXE_OPTIONS = { light: {}, dark: { runOnly: ['color-contrast', 'link-in-text-block'] } };

export function findChromium() {
  const candidates = process.env.PATH.split(path.delimiter).flatMap((folder) =>
    ['chromium', 'chromium-browser', 'google-chrome'].map((name) => path.join(folder, name)),
  );
  const found = process.env.CHROMIUM_PATH ?? candidates.find((file) => fs.existsSync(file));
  if (!found) throw new Error('Install Chromium, or set CHROMIUM_PATH.');
  return found;
}

/** One person at one browser. */
class Visitor {
  problems = [];

  constructor(public page) {
    page.setDefaultTimeout(20_000);
    page.on('pageerror', (error) => this.problems.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error')
        this.problems.push(`${message.text()} ${message.location().url}`);
    });
  }

  button(name, scope = this.page) {
    return scope.getByRole('button', { name, exact: true });
  }

  press(name, scope = this.page) {
    return this.button(name, scope).click();
  }

  follow(name) {
    return this.page.getByRole('link', { name, exact: true }).click();
  }

  section(name) {
    return this.page.getByRole('region', { name, exact: true });
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  async fill(fields, scope = this.page) {
    for (const [label, text] of Object.entries(fields)) {
      await scope.getByLabel(label, { exact: true }).fill(text);
    }
  }

  async save(sectionName, fields) {
    const section = this.section(sectionName);
    await this.fill(fields, section);
    await this.press('Save', section);
    await section.getByText('Saved.').waitFor();
  }

  async pressAndConfirm(name, scope = this.page) {
    await this.press(name, scope);
    await this.press(name, this.dialog);
    await this.dialog.waitFor({ state: 'detached' });
  }

  async choose(menu, item) {
    await this.page.getByRole('navigation').getByRole('button', { name: menu }).click();
    await this.page.getByRole('menuitem', { name: item }).click();
  }

  sees(text) {
    return this.page.getByText(text).first().waitFor();
  }

  isAt(title) {
    return this.page.getByRole('heading', { level: 1, name: title }).waitFor();
  }

  copyable(name) {
    return this.page.getByRole('group', { name, exact: true }).locator('pre').innerText();
  }

  async logIn(email, password = PASSWORD) {
    await this.isAt('Log in');
    await this.fill({ Email: email, Password: password });
    await this.press('Log in');
  }

  /** Chromium logs each refused request as an error, so a test names those that it provokes. */
  async wasRefused() {
    const isRefusal = (problem) => /responded with a status of 4\d\d/.test(problem);
    await eventually(() => expect(this.problems.filter(isRefusal)).not.toEqual([]));
    this.problems = this.problems.filter((problem) => !isRefusal(problem));
  }

  /** Checks the page with axe in both themes, and saves pictures if SCREENSHOTS names a folder. */
  async inspect(name) {
    const { page } = this;
    await page.locator('[aria-busy=true], [data-loading]').first().waitFor({ state: 'detached' });
    for (const colorScheme of ['dark', 'light']) {
      await page.emulateMedia({ colorScheme });
      await page.locator(`html[data-mantine-color-scheme=${colorScheme}]`).waitFor();
      await page.waitForFunction(() =>
        document.getAnimations().every((one) => !(one instanceof CSSTransition)),
      );
      if (process.env.SCREENSHOTS) {
        const file = path.join(process.env.SCREENSHOTS, `${name}-${colorScheme}.png`);
        await page.evaluate(() => scrollTo(0, 0));
        await page.screenshot({ path: file, fullPage: true, caret: 'initial' });
      }
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        .options({ resultTypes: ['violations'], ...AXE_OPTIONS[colorScheme] })
        .analyze();
      for (const { id, nodes } of violations.filter(({ impact }) => SERIOUS.includes(impact))) {
        this.problems.push(
          `${name}, ${colorScheme}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
        );
      }
    }
  }
}

/** Gives a way to open the console. A test fails on any problem that its visitors met. */
export function useBrowser(product) {
  let browser;
  const visitors = [];
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: findChromium(),
      args: ['--disable-gpu', '--disable-quic'],
    });
  });
  afterEach(async () => {
    const finished = visitors.splice(0);
    const problems = finished.flatMap((visitor) => visitor.problems);
    await Promise.all(finished.map(({ page }) => page.context().close()));
    expect(problems).toEqual([]);
  });
  afterAll(() => browser?.close());

  return async function open(address, login?) {
    const context = await browser.newContext({
      baseURL: product.url,
      viewport: { width: 1360, height: 860 },
      reducedMotion: 'reduce',
      // Far from the organization's zone, so that a time in the wrong one shows.
      timezoneId: 'America/Los_Angeles',
    });
    await context.addInitScript(() => {
      document.addEventListener('securitypolicyviolation', (event) => {
        console.error(`The security policy refused ${event.violatedDirective}.`);
      });
    });
    if (login) {
      const [name, value] = login.cookie.split('=');
      await context.addCookies([{ name, value, url: product.url }]);
    }
    const visitor = new Visitor(await context.newPage());
    visitors.push(visitor);
    await visitor.page.goto(address);
    return visitor;
  };
}
