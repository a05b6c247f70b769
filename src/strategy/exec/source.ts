import type { Entrant as Plain, Source } from '../../play/matchup.js';

export type ProgramSource = Extract<Source, { kind: 'program' }> & { readonly protocol?: 2 };
export type Entrant = Plain & { readonly checking?: boolean };
