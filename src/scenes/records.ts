import { now } from '../platform/browser.ts';
import { recordsView } from '../ui/records-view.ts';
import { goToMenu, showStill } from './kit/navigation.ts';
import type { Enter } from './kit/services.ts';

export const enter: Enter<'records'> = (services) => {
  const back = (): void => goToMenu(services);
  return showStill(services, recordsView(services.store.save, now(), back), back);
};
