// Imports run one way: a folder imports only from itself and from the lines above its own.
const SERVER = [
  'platform',
  'auth feeds vulnerabilities subjects site media',
  'articles search topics',
  'stories',
  'issues',
  'desk reference analytics transfer',
  'checks sending',
  'workflows',
  'routes',
  'apps',
];
const SHARED = ['lib', 'document', 'substack', 'contract', 'ui'];
const BROWSER = ['islands admin', 'components', 'layouts', 'pages'];
const HOSTS = ['netlify', 'local'];

const foldersOf = (lines) => lines.flatMap((line) => line.split(' '));
const within = (root, lines) => `^${root}/(${foldersOf(lines).join('|')})/`;

function forbid(name, from, to) {
  return { name, severity: 'error', from: { path: from }, to };
}

function inOrder(root, lines) {
  return lines.flatMap((line, index) =>
    foldersOf([line]).map((folder) =>
      forbid(`${folder}-imports-only-earlier-lines`, `^${root}/${folder}/`, {
        path: within(root, lines.slice(index)),
        pathNot: `^${root}/${folder}/`,
      }),
    ),
  );
}

export default {
  forbidden: [
    ...inOrder('src', [...SHARED, ...BROWSER, 'server', ...HOSTS]),
    ...inOrder('src/server', SERVER),
    forbid('server-folder-has-a-line', '^src/', {
      path: '^src/server/',
      pathNot: within('src/server', SERVER),
    }),
    forbid('server-has-no-browser-code', '^src/server/', { path: within('src', BROWSER) }),
    forbid('server-knows-neither-host', '^src/server/', { path: '/@(netlify|electric-sql)/' }),
    forbid('runs-in-a-browser', within('src', [...SHARED, BROWSER[0]]), {
      dependencyTypes: ['core'],
    }),
  ],
  options: { doNotFollow: 'node_modules', tsPreCompilationDeps: true },
};
