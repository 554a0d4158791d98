import { pathsFrom } from '../../lab/parity.ts';
import { runTrials } from '../../lab/trials.ts';
import { serve } from '../workers/serve.ts';

const service = { runTrials, pathsFrom };

export type LabService = typeof service;

serve(service);
