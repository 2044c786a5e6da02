/** Has a combine, a split, a pair's promotion and a checkmate. */
export const CHESSPLUS_GAME = 'R&a2 e5 a4 Nc6 R&b2 Nd4 RPxb7 Ke7 RPb8=Q Nc6 Q&e2 Nxb8 QPxe5#'.split(' ');
