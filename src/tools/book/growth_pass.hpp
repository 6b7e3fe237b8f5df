// One step in a book's growth: the work that is most worth doing next, which may be done in any order.
#pragma once

#include "engine/book/book.hpp"
#include "tools/book/jobs.hpp"

namespace cathedral::book {

class GrowthPass {
public:
    explicit GrowthPass(Book book);

    // The longest come first, so that the workers finish together.
    std::vector<std::string> shards() const;

    // Throws InputError if that can't be the result of the shard at that index.
    void check(std::size_t index, const std::string& result) const;

    // The book with the shards' results, which are in the shards' order.
    Book merged(const std::vector<std::string>& results) const;

private:
    struct Search {
        SearchJob job;
        Key key;
        int depth;
    };

    struct SelfPlay {
        RoundJob job;
        int start;
        int strength;
    };

    void plan_searches();
    void plan_self_play();

    Book book_;
    std::vector<Search> searches_;
    std::vector<SelfPlay> rounds_;
};

}  // namespace cathedral::book
