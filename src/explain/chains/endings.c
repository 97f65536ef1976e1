#include "explain/chains/endings.h"

#include "explain/chains/words.h"
#include "explain/phrases.h"

static bool eliminates_beside(const Step *step, Cells cells, int digit) {
    return phrase_losing_cells(step, digit) & common_peers(cells);
}

static void tell_weak_link_holding(Prose *prose, const Step *step, const Board *board, Node a,
                                   Node b) {
    if (a.digit != b.digit) {
        if (digits_count(board_candidates_in(board, a.cells)) > 2)
            prose_add(prose, " The digit in %+C is %|D.", CELLS(a.cells),
                      digit_bit(a.digit) | digit_bit(b.digit));
    } else if (eliminates_beside(step, a.cells | b.cells, a.digit)) {
        prose_add(prose, " The %d of %U is in %|C.", a.digit, units_holding(a.cells | b.cells),
                  CELLS(a.cells | b.cells));
    }
}

static void tell_set_holding(Prose *prose, const Step *step, const Board *board,
                             const StrongLink *link, Role role) {
    Digits telling = 0;
    FOR_DIGITS (digit, chain_locked_digits(link, board))
        if (eliminates_beside(step, link->cells & board->places[digit], digit))
            telling |= digit_bit(digit);
    if (telling)
        prose_add(prose, " The set %@C lacks %|D, so it keeps its %D, which no cell that sees %s.",
                  role, CELLS(link->cells), digit_bit(link->off.digit) | digit_bit(link->on.digit),
                  telling,
                  plural(digits_count(telling), "all its places there can take",
                         "all their places there can take"));
}

void tell_loop_holdings(Prose *prose, const Chain *chain, const Step *step, const Board *board) {
    for (int i = 0; i < chain->length; i++)
        tell_weak_link_holding(prose, step, board, chain->links[i].on, chain_next(chain, i)->off);
    for (int i = 0; i < chain->length; i++)
        if (chain->links[i].bond == BOND_SET)
            tell_set_holding(prose, step, board, &chain->links[i],
                             chain_set_role(chain, step->technique, i));
}

static void tell_loop(Prose *prose, const Chain *chain, const Step *step, const Board *board) {
    prose_add(prose, "That brings us back to where we began: ");
    say_false(prose, ROLE_NONE, chain_start(chain));
    prose_add(prose, ". If instead ");
    say_true(prose, ROLE_NONE, chain_start(chain));
    prose_add(prose, ", the loop runs the other way round, and each of these statements is "
                     "reversed. Either way, one end of every weak link is true.");
    tell_loop_holdings(prose, chain, step, board);
}

/* A cell at one end that has the other end's digit, and sees it. */
static void tell_crossed_end(Prose *prose, const Step *step, Node own, Node other) {
    if (phrase_losing_cells(step, other.digit) & own.cells)
        prose_add(prose, " Then %C cannot be %d: either it is %d, or it sees the %d in %|C.",
                  CELLS(own.cells), other.digit, own.digit, other.digit, CELLS(other.cells));
}

static void tell_open_ends(Prose *prose, const Step *step, Node start, Node end) {
    if (start.cells == end.cells && node_is_single(start)) {
        prose_add(prose, "So %C is %|D.", CELLS(start.cells),
                  digit_bit(start.digit) | digit_bit(end.digit));
        return;
    }
    prose_add(prose, "So either ");
    say_true(prose, ROLE_NONE, start);
    prose_add(prose, " after all, or ");
    say_true(prose, ROLE_NONE, end);
    prose_add(prose, ".");
    if (start.digit == end.digit) {
        prose_add(prose, " Either way, ");
        say_none_that_sees(prose, ROLE_NONE, start.cells | end.cells, start.digit);
        prose_add(prose, ".");
    } else {
        tell_crossed_end(prose, step, start, end);
        tell_crossed_end(prose, step, end, start);
    }
}

static void tell_same_ends(Prose *prose, Node node) {
    prose_add(prose, "That contradicts what we supposed, so ");
    say_true(prose, ROLE_NONE, node);
    if (!node_is_single(node))
        prose_add(prose, ", and no cell that sees them all can be");
    prose_add(prose, ".");
}

void tell_chain_ending(Prose *prose, const Chain *chain, const Step *step, const Board *board) {
    Node start = chain_start(chain);
    Node end = chain_end(chain);
    prose_paragraph(prose, chain->length);
    if (chain->ending == CHAIN_LOOP)
        tell_loop(prose, chain, step, board);
    else if (start.cells == end.cells && start.digit == end.digit)
        tell_same_ends(prose, start);
    else
        tell_open_ends(prose, step, start, end);
    prose_add(prose, " ");
    phrase_conclusion(prose, step);
}
