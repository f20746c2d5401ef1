title: Never Lose at Tic-Tac-Toe
limits: {time: 1s}
interactor: {file: interactor.cpp, protocol: icpc}
