import { expose } from 'comlink';
import { pathsFrom } from '../../lab/parity.ts';
import { runTrials } from '../../lab/trials.ts';

const service = { runTrials, pathsFrom };

export type LabService = typeof service;

expose(service);
