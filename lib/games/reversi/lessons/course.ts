import type { Exercise } from './exercise';

/** The lessons in order. The positions are from games of the engine against itself, and `course.test.ts` checks each. */
export const COURSE = {
  flipping: [
    {
      id: 'firstMove',
      task: 'flip',
      board: '---------------------------OX------XO---------------------------',
    },
    {
      id: 'longLine',
      task: 'most',
      board: '-------------------OXX-----OX------OOO----XOOOO-----------------',
    },
    {
      id: 'manyLines',
      task: 'lines',
      board: '------------------OXXX----XOOO----XXO-----X---------------------',
    },
    { id: 'noMove', task: 'pass', board: '-OOOOO--OOOOOO--XOOOOO--XXOOOO--XXXOOO--XXXX-O--XXXXX---XXXX----' },
  ],
  corners: [
    {
      id: 'takeCorner',
      task: 'corner',
      board: '----------X-X-----XXXXOX--XXXOOO-XXXOXOX--XOOOOX---OOOO---XO-O--',
    },
    {
      id: 'growCorner',
      task: 'anchor',
      board: '-------------------OXXXX--OOOOOO-XXXXXOO--XXOOOO--XXOOXO-XXXOO-X',
    },
    {
      id: 'guardCorner',
      task: 'safe',
      board: '--------O-------OOOOO---OOOOOX--OOOOOX--OOOOOX---XXXXX----X--X--',
    },
  ],
  squares: [
    {
      id: 'xSquare',
      task: 'safe',
      board: '--------X--X----XXX-----XXOOX---XOOOXX--XOXOOX----OXXO---OOOOOO-',
    },
    {
      id: 'cSquare',
      task: 'safe',
      board: '---OOX----XOOO----XXOOOO--XXXOOO--XXOOOO--XXXXOO--XXOX-O-XXXXXX-',
    },
    {
      id: 'punishX',
      task: 'force',
      board: '------------O-----OOOO-----OO----XXXOOX---XXXO----XXXOO--XXXXXX-',
    },
    {
      id: 'ownCorner',
      task: 'anchor',
      board: 'X-XOOX--OOOXOX--OOXXXOO-XOXXOXO-XOOXXXX-OXXXXX----X-------------',
    },
  ],
  mobility: [
    {
      id: 'fewMoves',
      task: 'squeeze',
      board: '---O------OO----OOOO-X---OOOXX-----XO------XXO-------X----------',
    },
    {
      id: 'fewDiscs',
      task: 'squeeze',
      board: '--------------------O--X--OOOOXX--OOOOOX--OOOO-X---XOO-X--------',
    },
    {
      id: 'onlyBadMoves',
      task: 'force',
      board: '-XXXXX----XOO---OOOXOO--OOOOOOO-OOOOOOO-OOOOOO----OOO-----O-----',
    },
  ],
  frontiers: [
    {
      id: 'quietMove',
      task: 'quiet',
      board: '------------------O-X-----XOXO----XXOOO---XXX-OO----------------',
    },
    {
      id: 'wall',
      task: 'frontier',
      board: '----------X-------XXXX----XOXX----XXOOO---X-OOOO----O-----------',
    },
    {
      id: 'quietMany',
      task: 'quiet',
      board: '-------------------XXXOX--XXXOO--XXXOOOO--XXXXOX---OOO------O---',
    },
  ],
  edges: [
    {
      id: 'safeEdge',
      task: 'edge',
      board: '----------X-------XX------XXX-----XXOO----XOOO----OOOO------OO--',
    },
    { id: 'wedge', task: 'wedge', board: '---------------O--X-XXOO-XXXOOXO-XOOOOOOXXXXOOO---OXOO----O-OO--' },
    {
      id: 'wedgeCorner',
      task: 'force',
      board: '-------------X-----XXX---XXXXOOO-OOOXXOOOOOOOXXO--OOOOXO-OOOOO-O',
    },
  ],
  parity: [
    {
      id: 'lastMove',
      task: 'parity',
      board: '--XOOOOXXOOOXOOOXOOXOXOOXOXXOXOOXOXXOXXOXOXOOOXOXOOXXXXO-OOOOOOO',
      endings: ['a1b1a8', 'a8b1a1', 'b1a1a8'],
    },
    {
      id: 'oddRegion',
      task: 'parity',
      board: '-OOOOOOO--XXXXOXXXOXOOXXXOOXOXO-XOOXXXO-XOXXXOXOXXXXXXXXXOOXXXXO',
      endings: ['b2a2a1h4h5', 'h4h5b2a2a1', 'h5h4b2a2a1'],
    },
    {
      id: 'manyRegions',
      task: 'parity',
      board: '--XXXXXX--XXOOOOOXXOXXOXXXXXOXOX-XOOXOOXOOOOOOXXOOXXXXXXO--XXOOO',
      endings: ['a2a5b8c8a1b2b1', 'a5c8b8b1a1a2b2', 'b8c8a2a5a1b2b1'],
    },
  ],
  counting: [
    {
      id: 'twoCells',
      task: 'win',
      board: 'OXOOOO-XOXXOOO-XOXXXXOOXOOOXXOOXOOOXXXOXOXXOOXOXOXXXXOXXOOOOOOOX',
      endings: ['g1g2', 'g2g1'],
    },
    {
      id: 'threeCells',
      task: 'win',
      board: 'OOOOOOO--OXXXXO-OXOXOOXXOXXOOOOXOXXXOXOXXXOXOOOOXXXXXOOOOOOOOOOX',
      endings: ['a2h2h1', 'h1a2h2', 'h2a2h1'],
    },
    {
      id: 'lastPass',
      task: 'win',
      board: '-OOOOO--OOOOOO-OXOOXXOOOXOOOOXXOXOOOXXXOXOXOOOXOOOXXXOXOOOOOOOOO',
      endings: ['a1g1g2h1', 'g1h1g2a1', 'g2g1h1a1'],
    },
  ],
} as const satisfies Record<string, readonly Exercise[]>;

export type LessonName = keyof typeof COURSE;

export const LESSON_NAMES = Object.keys(COURSE) as LessonName[];

export const EXERCISE_IDS = Object.values(COURSE).flatMap((exercises) => exercises.map(({ id }) => id));
