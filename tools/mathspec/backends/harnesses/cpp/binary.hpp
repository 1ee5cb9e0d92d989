// Binary batches: forms in JSON, then doubles that say which form each value has, then the values' numbers.
#pragma once

#include <map>

#include "json.hpp"

namespace mathspec {

// Each number and boolean in a form, in order.
inline void find_leaves(Json& form, std::vector<Json*>& leaves) {
    if (form.kind == Json::Kind::Number || form.kind == Json::Kind::Boolean) leaves.push_back(&form);
    for (Json& item : form.items) find_leaves(item, leaves);
}

// Gives the arguments of each call in turn, by filling in its form.
class BinaryCalls {
public:
    BinaryCalls(const Json& forms, const std::vector<double>& doubles, std::size_t count)
        : forms_(forms.list()), leaves_(forms_.size()), doubles_(doubles), next_number_(count) {
        for (std::size_t i = 0; i < forms_.size(); ++i) find_leaves(forms_[i], leaves_[i]);
    }

    const Json& next() {
        if (next_number_ > doubles_.size()) throw BadRequest("too few bytes");
        const double choice = doubles_[next_call_++];
        if (!(choice >= 0 && choice < static_cast<double>(forms_.size()))) throw BadRequest("no such form");
        const auto form = static_cast<std::size_t>(choice);
        if (leaves_[form].size() > doubles_.size() - next_number_) throw BadRequest("too few bytes");
        for (Json* leaf : leaves_[form]) {
            leaf->number = doubles_[next_number_++];
            if (leaf->kind == Json::Kind::Number) leaf->text = {};
            else leaf->text = leaf->number != 0 ? "true" : "false";
        }
        return forms_[form];
    }

private:
    std::vector<Json> forms_;
    std::vector<std::vector<Json*>> leaves_;
    const std::vector<double>& doubles_;
    std::size_t next_call_ = 0, next_number_;
};

// Gathers answers that are written, as JSON, to `form`.
class BinaryAnswers {
public:
    std::string form;

    explicit BinaryAnswers(std::size_t count) : doubles_(count), answer_start_(count) { packing = {&form, &doubles_}; }
    BinaryAnswers(const BinaryAnswers&) = delete;
    ~BinaryAnswers() { packing = {}; }

    // Takes the answer in `form`. False if a codec has printed a number by itself, which a form cannot hold.
    bool add() {
        if (last_ == known_.end() || last_->first != form) last_ = known_.find(form);
        if (last_ == known_.end() && !learn_form()) return false;
        doubles_.resize(answer_start_ += last_->second.width);  // An error may have cut an answer short.
        doubles_[next_call_++] = last_->second.index;
        form.clear();
        return true;
    }

    void write(std::string& out) const {
        const std::size_t bytes = doubles_.size() * sizeof(double);
        out += "{\"bytes\":" + std::to_string(bytes) + ",\"forms\":[" + listed_ + "]}\n";
        out.append(reinterpret_cast<const char*>(doubles_.data()), bytes);
    }

private:
    struct Form {
        double index;
        std::size_t width;
    };

    bool learn_form() {
        std::vector<Json*> leaves;
        try {
            Json parsed = JsonParser::parse(form);
            find_leaves(parsed, leaves);
            if (parsed.items[0].key == "result" && leaves.size() != doubles_.size() - answer_start_) return false;
        } catch (const BadRequest&) {
            return false;
        }
        listed_ += (known_.empty() ? "" : ",") + form;
        last_ = known_.emplace(form, Form{static_cast<double>(known_.size()), leaves.size()}).first;
        return true;
    }

    std::vector<double> doubles_;
    std::size_t next_call_ = 0, answer_start_;
    std::string listed_;
    std::map<std::string, Form> known_;
    std::map<std::string, Form>::iterator last_ = known_.end();
};

}  // namespace mathspec
