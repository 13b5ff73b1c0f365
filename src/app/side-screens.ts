/** The small screens load as one file, since apart they compress badly. */

export { enter as birds } from '../scenes/birds/birds.ts';
export { enter as party } from '../scenes/flight/party/party.ts';
export { enter as partyRound } from '../scenes/flight/party/party-round.ts';
export { enter as flocks } from '../scenes/flocks/flocks.ts';
export { enter as standings } from '../scenes/flocks/standings.ts';
export { enter as finale } from '../scenes/journey/finale.ts';
export { enter as journey } from '../scenes/journey/journey.ts';
export { enter as lesson } from '../scenes/lesson/lesson.ts';
export { enter as records } from '../scenes/records/records.ts';
export { enter as replay } from '../scenes/replay/replay.ts';
export { enter as settings } from '../scenes/settings/settings.ts';
export { enter as share } from '../scenes/share/share.ts';
