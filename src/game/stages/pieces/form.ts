import { BAT, DIVER, type Form, type FormName, ROCKET } from '../../rules/forms.ts';
import { type AtGate, type Kind, spanOf } from './kind.ts';

export type FormKindName = Exclude<FormName, 'bird'>;

/** Every bird takes this form as it passes the piece's gate, and flies so many `gates` in it. */
export interface FormPiece<Name extends FormKindName = FormKindName> extends AtGate<Name> {
  gates: number;
}

function formKind(form: Form): Kind<FormPiece> {
  return { fields: { gates: [1, 32] }, span: spanOf, forms: ({ gate, gates }) => [{ form, gate, gates }] };
}

export const rocket: Kind<FormPiece> = formKind(ROCKET);
export const diver: Kind<FormPiece> = formKind(DIVER);
export const bat: Kind<FormPiece> = formKind(BAT);
