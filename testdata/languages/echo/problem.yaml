limits: {time: 10s}
compare: {mode: exact}
