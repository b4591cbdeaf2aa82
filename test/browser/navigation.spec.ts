import { expect, test } from '@jest/globals';
import { eventually } from '../support/eventually.js';
import { useProduct } from '../support/product.js';
import { useBrowser } from './visitor.js';

const product = useProduct();
const open = useBrowser(product);

test('the navigation fits a laptop, and scrolls in a shorter window', async () => {
  const visitor = await open('/members', await product.register());
  await visitor.isAt('Members');
  const navigation = visitor.page.getByRole('navigation');
  const last = navigation.getByRole('link').last();
  const roomBelow = async () => {
    const link = await last.boundingBox();
    const userMenu = await navigation.getByRole('button').last().boundingBox();
    return Math.round(userMenu.y - (link.y + link.height));
  };
  expect(await roomBelow()).toBeGreaterThanOrEqual(0);
  await visitor.inspect('navigation');

  await visitor.page.setViewportSize({ width: 1360, height: 500 });
  // The bar's height is animated, and a scroll made on the way stops short.
  await eventually(async () => expect((await navigation.boundingBox()).height).toBe(500));
  expect(await roomBelow()).toBeLessThan(0);
  await last.scrollIntoViewIfNeeded();
  expect(await roomBelow()).toBeGreaterThan(-1);
});
