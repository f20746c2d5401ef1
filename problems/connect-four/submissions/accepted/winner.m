function player = winner(board)
  % Convolves each player's pieces with the four shapes of a line.
  shapes = {ones(1, 4), ones(4, 1), eye(4), fliplr(eye(4))};
  for player = 1:2
    pieces = double(board == player);
    for k = 1:numel(shapes)
      sums = conv2(pieces, full(shapes{k}), 'valid');
      if any(sums(:) == 4)
        return
      end
    end
  end
  player = 0;
end
