import { now } from '../platform/browser.ts';
import { recordsView } from '../ui/records-view.ts';
import { returnToMenu } from './kit/follow-address.ts';
import { showStill } from './kit/navigation.ts';
import type { Enter } from './kit/services.ts';

export const enter: Enter<'records'> = (services) => {
  const back = (): void => returnToMenu(services);
  return showStill(services, recordsView(services.store.save, now(), back), back);
};
