// How every ring is wired to its shell. Each top declares the wires and sizes, and adds its own PEs
// and its own queues for S.
//
// A header, not a module, because a module would need these same connections made again.

ring_shell #(
    .N           (N),
    .W           (W),
    .P           (P),
    .STREAM_WORDS(StreamWords),
    .QUEUE_DEPTH (Queue),
    .RESULT_WORDS(ResultWords),
    .RESULT_SHIFT(ResultShift)
) shell (
    .clk_i,
    .rst_i,
    .host_we_i,
    .host_addr_i,
    .host_wdata_i,
    .host_rdata_o,
    .start_i,
    .done_o,
    .clear_o    (clear),
    .x_o        (x_bit),
    .tags_in_o  (tags_in),
    .tags_out_i (tags_out),
    .head_y_o   (head_y),
    .head_m_o   (head_m),
    .tail_y_i   (y[P-1]),
    .tail_m_i   (m[P-1]),
    .last_task_i(last_task),
    .exit_word_i(exit_word),
    .exit_top_i (exit_top)
);
