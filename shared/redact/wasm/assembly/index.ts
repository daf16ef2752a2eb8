// AssemblyScript, which the build compiles to WebAssembly: the redactor's passes over every byte.
export { findEncodedRuns } from './encoded-runs';
export { addEncodings, addNeedle } from './add-needles';
export { findNeedles } from './find-needles';
export { createNeedles, freeNeedles } from './needle-tables';
export { foldText, narrowText, reserveText, resultsAt } from './text';
