// On any other Node the bundler crashes with no word of why. This runs before anything is
// installed, and on old versions, so it uses no library and no recent syntax.
const [major, minor] = process.versions.node.split('.').map(Number);

if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(
    `Building Throughline needs Node ^20.19 || >=22.12: that is, 20.19 or a later 20, or else 22.12 or later. This is Node ${process.versions.node}.`,
  );
  process.exit(1);
}
