#pragma once

#include "core/settings/parameter.h"

#include <algorithm>
#include <functional>
#include <type_traits>

namespace khamsin {

/// Ties parameters to the typed fields of the plain struct `Owner`, whose initialisers are their defaults.
template <class Owner>
class ParameterTable {
public:
    template <class Field>
    ParameterTable& add(Field Owner::*field, const Parameter& parameter) {
        return bind<Field>(
            parameter, [field](auto& owner) -> auto& { return owner.*field; });
    }

    template <class Group, class Field>
    ParameterTable& add(Group Owner::*group, Field Group::*field, const Parameter& parameter) {
        return bind<Field>(
            parameter, [ group, field ](auto& owner) -> auto& { return owner.*group.*field; });
    }

    const std::vector<Parameter>& parameters() const { return parameters_; }

    ParameterValues valuesOf(const Owner& owner) const {
        ParameterValues values;
        for (std::size_t i = 0; i < parameters_.size(); ++i)
            values[parameters_[i].key] = readers_[i](owner);
        return values;
    }

    /// `owner` with `values` set. Throws as checkedValues() does.
    Owner with(const ParameterValues& values, Owner owner = {}) const {
        const ParameterValues checked = checkedValues(parameters_, values);
        for (std::size_t i = 0; i < parameters_.size(); ++i)
            if (checked.contains(parameters_[i].key))
                writers_[i](owner, checked[parameters_[i].key]);
        return owner;
    }

private:
    template <class Field, class Access>
    ParameterTable& bind(const Parameter& parameter, Access access) {
        if constexpr (std::is_enum_v<Field>) {
            const std::vector<Choice>& choices = parameter.choices;
            readers_.emplace_back([=](const Owner& owner) { return choices.at(std::size_t(access(owner))).key; });
            writers_.emplace_back([=](Owner& owner, const QVariant& value) {
                access(owner) = Field(std::ranges::find(choices, value.toString(), &Choice::key) - choices.begin());
            });
        } else {
            static_assert(!std::is_same_v<Field, float>, "A float would not keep the number that the user typed");
            readers_.emplace_back([=](const Owner& owner) { return static_cast<double>(access(owner)); });
            writers_.emplace_back(
                [=](Owner& owner, const QVariant& value) { access(owner) = static_cast<Field>(value.toDouble()); });
        }
        parameters_.push_back(parameter);
        parameters_.back().defaultValue = readers_.back()(Owner{});
        return *this;
    }

    std::vector<Parameter> parameters_;
    std::vector<std::function<QVariant(const Owner&)>> readers_;
    std::vector<std::function<void(Owner&, const QVariant&)>> writers_;
};

} // namespace khamsin
