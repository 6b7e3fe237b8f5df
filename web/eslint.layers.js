import { dirname, relative, resolve, sep } from 'node:path';

/** The folders of src/. Each may import only those before it. */
const LAYERS = ['lib', 'core', 'board', 'model', 'table', 'features', 'app'];

const SOURCE = resolve(import.meta.dirname, 'src');

/** Why one file may not import another, or null. Both paths are from src/. */
function faultOfImport(importer, imported) {
  const [layer, feature] = importer.split(sep);
  const [otherLayer, otherFeature] = imported.split(sep);
  if (!LAYERS.includes(layer)) return `src/${layer} is not one of the layers: ${LAYERS.join(', ')}.`;
  if (LAYERS.indexOf(otherLayer) > LAYERS.indexOf(layer))
    return `${layer} may not import ${otherLayer}, a higher layer.`;
  if (layer === 'features' && otherLayer === layer && feature !== otherFeature)
    return `${feature} may not import the feature ${otherFeature}. Move what they share to a lower layer.`;
  return null;
}

const layers = {
  create(context) {
    const check = ({ source }) => {
      if (!source?.value?.startsWith('.')) return;
      const imported = resolve(dirname(context.filename), source.value);
      const message = faultOfImport(relative(SOURCE, context.filename), relative(SOURCE, imported));
      if (message) context.report({ node: source, message });
    };
    return { 'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check };
  },
};

export default {
  files: ['src/**/*.{ts,svelte}'],
  plugins: { own: { rules: { layers } } },
  rules: { 'own/layers': 'error' },
};
