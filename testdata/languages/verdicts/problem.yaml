limits: {time: 10s}
